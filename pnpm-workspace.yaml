packages:
  - packages/*
  - apps/*
  - .ci

# Each script installs only what it needs, through .ci/ready.js. The examples' engines are large.
verifyDepsBeforeRun: false

allowBuilds:
  esbuild: true
  # A native speed-up for messages that the server does not use.
  msgpackr-extract: false

# 15 MB that the demo would fetch for the types of one three.js add-on.
overrides:
  "@types/three>@dimforge/rapier3d-compat": "-"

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
