/** Loads a package that the CLI does not install itself. If it is missing, says what needs it and how to get it. */
export async function loadOptional<Module>(
  packageName: string,
  neededFor: string,
  load: () => Promise<Module>,
): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    // What is missing may be a package that this one needs.
    const missing = /^Cannot find package '([^']+)'/.exec(message)?.[1] ?? packageName;
    const caveat = missing.startsWith('@af/')
      ? ' (af is not on a registry yet: in place of that name, give its tarball and those of the packages that it needs)'
      : '';
    throw new Error(
      `${neededFor} needs ${missing}, which is not installed. Run: npm install ${missing}${caveat}`,
      {
        cause,
      },
    );
  }
}
