import { useEffect, useState } from 'react';

/** Returns whether a file is being dragged over the page. */
export function useDropAnywhere(onDrop: (files: FileList | undefined) => void): boolean {
  const [isDragging, setDragging] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      const follow = (event: DragEvent): void => {
        event.preventDefault();
        setDragging(type === 'dragover');
        if (type === 'drop') onDrop(event.dataTransfer?.files);
      };
      window.addEventListener(type, follow, { signal: mounted.signal });
    }
    return () => mounted.abort();
  }, [onDrop]);
  return isDragging;
}
