packages:
  - packages/*
  - apps/*
  - tooling/*

onlyBuiltDependencies:
  - better-sqlite3
