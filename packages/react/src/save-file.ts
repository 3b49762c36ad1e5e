/** Hands a file to the browser's downloads. */
export function saveFile(file: File): void {
  // A blob's URL has the page's origin, so it must not be one that a browser would open as HTML.
  const href = URL.createObjectURL(new Blob([file], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
