packages:
  - packages/*
  - apps/*
  - .ci

# Any script works in a fresh clone, with no install step before it.
verifyDepsBeforeRun: install

allowBuilds:
  esbuild: true
  # A native speed-up for messages that the server does not use.
  msgpackr-extract: false

catalog:
  "@gltf-transform/core": ^4.5.1
  three: ^0.188.0
  vite: ^8.4.5

# Two of the example engines ship optional extras. Nothing here uses them.
permissions:
  phaser:
    skills: false
  pixi.js:
    skills: false
