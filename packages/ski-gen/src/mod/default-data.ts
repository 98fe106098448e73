// Written by scripts/draw-mods.ts from mods/default. Edit those, not this.
import type { Mod } from './mod';

export const DEFAULT_KINDS: Omit<Mod, 'textures'> = {
  tiles: [
    {
      name: 'deep_snow',
      texture: 'deep_snow.png',
      forwardFriction: 0.2,
      sidewayFriction: 30,
      distribution: 0.05,
      ground: false,
    },
    {
      name: 'ice',
      texture: 'ice.png',
      forwardFriction: 0,
      sidewayFriction: 0.3,
      distribution: 0.07,
      ground: false,
    },
    {
      name: 'snow',
      texture: 'snow.png',
      forwardFriction: 0.1,
      sidewayFriction: 5,
      distribution: 0.5,
      ground: false,
    },
  ],
  objects: [
    {
      name: 'pine_tree',
      texture: 'pine_tree.png',
      distribution: 0.06,
      hitbox: { width: 0.8, height: 1 },
    },
    {
      name: 'snowy_tree',
      texture: 'snowy_tree.png',
      distribution: 0.06,
      hitbox: { width: 0.8, height: 1 },
    },
  ],
  ground: 2,
  player: { name: 'player', texture: 'player.png', gravity: 1.5, steering: 15, turnFriction: 0.2 },
  warnings: [],
};

/** PNG files in base 64. */
export const DEFAULT_PICTURES: Record<string, string> = {
  'deep_snow.png':
    'iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAApElEQVR42o1TsQ2AMAzL/zdxAwsPMLAwMMCAGJBAQTIyqVMaKUtbO07i2rqf17QcT8bAuUrHeVoGbiWxDOyXHsO4FQqZ5EMAWUgHgyBT9xDgYQR6dv1cELC6dwYM4MwU4r1xP1xZnUewF7DalCOJUicJslUqdVYDtniiaiT0jIjVf33w54nUBwrInmAyUyuMIJ560QL/RrUqNfnPZ4LUVj/E73wD4OzK9J0NtHgAAAAASUVORK5CYII=',
  'ice.png':
    'iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAAiElEQVR42mP4+O3P/6svv4Nxz7EXRGGYepBeBmSNq+58IQojGwQ3AF3Rsde/CRoENgCb5m9//xNlAEgNhgHEasZqALpmQgZhGECKZpxeIFYzXgMIaSLbAFAYke0CbLGD1QBS0gVOF6AnbVyBCjYAlBxJCURkzfC8QKohIM1wA5CzM0yCEEbOzgC57oFjosYFRwAAAABJRU5ErkJggg==',
  'pine_tree.png':
    'iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAApElEQVR42mNgwANETKz/gzADOQCkMXRp2n/tqjDyDKHIAJhmmAGyoR7EGwJSCAIwzTADiDYEFnAwjcguINoAkO0gGtlmolyA7nd0L+A1BOZ3dP+jG3T05gfshsD8iO5/9EDEGxbY/I8eDji9gcv/RIUFNv+jpwNkAzDCAdlv6E7FxodhDbcKBxRvgARAGKagykvvv7++EooGZIwzPcAUwAzApxEAR9EKeSUIeYcAAAAASUVORK5CYII=',
  'player.png':
    'iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAAqUlEQVR42mNgwAP+QwEDOUBZzen//0v2/x/PUvoPYpOlGYYJGpJdOuE/ugEgTcgY3QAUPdgMAIHIG1/hGK8B6AIgxV8Pz0bByAZgaEYWBCkE4RfO3rBIALNh4ngNADu9NRmMQZqQ8VotFzAGqcFqAEwzjMZmAEgORmM1ABlj04yMCaYDY/d+FEx0YkLWDLONLEOQFRPlbJRMNFfvPwjj4tPeAFjo4+IjAwAQDf/NIiwa5AAAAABJRU5ErkJggg==',
  'snow.png':
    'iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAAR0lEQVR42mP4+O3Pf0owAymKQQCnATBAkQuevP0BxjTzwsAagAzIdgEsjJDDiTpeICf6aBuIpCQqBkIBhk+e/gkJb2YiFwMAI5jiYo0B+D4AAAAASUVORK5CYII=',
  'snowy_tree.png':
    'iVBORw0KGgoAAAANSUhEUgAAABAAAAAQCAYAAAAf8/9hAAAAq0lEQVR42p2QPQrCQBSE9xC2NlaCYJp0NqlEbKz0LCH38xDewhusTOCT5zP7l4HH7iZvPpgJIaNNf4qasEYySs/Xux2CGTVDLEDmJoAWD9NjNuvc3i8zQGcVhOIwM1WF+uyYqqJ4sxeAJMRmJz+ih2wXNjv57b3YhY3AkjclI5TyF3vI5acDAPTxB0jl9x3YSPvzOHwhevCDma7HeOt20X/X7o/ZiwUAvJeMH44Ze/vvMVG8AAAAAElFTkSuQmCC',
};
