packages:
  - packages/*
  - apps/*
  - tooling/*

onlyBuiltDependencies:
  - better-sqlite3

# Of pdfjs-dist, only the character maps are used.
ignoredOptionalDependencies:
  - '@napi-rs/canvas'
  - node-readable-to-web-readable-stream
