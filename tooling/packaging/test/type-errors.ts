import ts from 'typescript';

/** A user's strict compiler. It sees the built packages. */
const { options: USER_OPTIONS } = ts.convertCompilerOptionsFromJson(
  {
    strict: true,
    skipLibCheck: true,
    module: 'NodeNext',
    target: 'ES2023',
    jsx: 'react-jsx',
    types: ['node'],
  },
  import.meta.dirname,
);

/** What that compiler says of these files. */
export function typeErrorsIn(files) {
  const host = ts.createCompilerHost(USER_OPTIONS);
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(ts.createProgram(files, USER_OPTIONS, host)), host);
}
