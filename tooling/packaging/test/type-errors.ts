import ts from 'typescript';

/** What a user's strict compiler says of these files, against the built packages. */
export function typeErrorsIn(files) {
  const { options } = ts.convertCompilerOptionsFromJson(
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
  const host = ts.createCompilerHost(options);
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(ts.createProgram(files, options, host)), host);
}
