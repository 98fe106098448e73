/** Each quad is spread out in view space, so it faces whichever camera is drawing it. */
export const VERTEX_SHADER = `
#include <common>
#include <fog_pars_vertex>
#include <logdepthbuf_pars_vertex>
#include <clipping_planes_pars_vertex>
attribute vec3 particlePosition;
attribute vec4 particleColor;
attribute float particleSize;
attribute float particleRotation;
attribute float particleFrame;
#ifdef STRETCHED
  attribute vec3 particleVelocity;
  uniform float stretch;
#endif
uniform vec2 sheet;
uniform bool topIsFirst;
#ifdef USE_MAP
  uniform mat3 mapTransform;
#endif
uniform vec3 diffuse;
uniform float opacity;
varying vec4 vTint;
varying vec2 vCorner;
varying vec2 vSheetUv;

void main() {
  vec4 mvPosition = modelViewMatrix * vec4(particlePosition, 1.0);
  float size = particleSize * length(modelViewMatrix[0].xyz);
  vec2 along = vec2(cos(particleRotation), sin(particleRotation));
  float trail = 0.0;
  #ifdef STRETCHED
    vec3 velocity = mat3(modelViewMatrix) * particleVelocity;
    vec2 drift = velocity.xy;
    // In perspective, moving in depth also moves a particle across the screen.
    if (isPerspectiveMatrix(projectionMatrix)) {
      drift -= mvPosition.xy * velocity.z / min(mvPosition.z, -1e-4);
    }
    trail = length(drift) * stretch;
    if (trail > 0.0) along = normalize(drift);
  #endif
  mvPosition.xy += along * (position.x * (size + trail) - 0.5 * trail);
  mvPosition.xy += vec2(-along.y, along.x) * position.y * size;
  gl_Position = projectionMatrix * mvPosition;

  // A colour past 1 is a brighter light of the same hue.
  float intensity = max(1.0, max(particleColor.r, max(particleColor.g, particleColor.b)));
  vec3 srgb = particleColor.rgb / intensity;
  vec3 curved = pow((srgb + 0.055) / 1.055, vec3(2.4));
  vTint = vec4(mix(srgb / 12.92, curved, step(0.04045, srgb)) * intensity, particleColor.a);
  vTint *= vec4(diffuse, opacity);
  vCorner = position.xy * 2.0;
  float cell = floor(mod(particleFrame + 0.5, sheet.x * sheet.y));
  float row = floor((cell + 0.5) / sheet.x);
  vSheetUv = (vec2(cell - row * sheet.x, sheet.y - 1.0 - row) + position.xy + 0.5) / sheet;
  if (topIsFirst) vSheetUv.y = 1.0 - vSheetUv.y;
  #ifdef USE_MAP
    vSheetUv = (mapTransform * vec3(vSheetUv, 1.0)).xy;
  #endif

  #include <logdepthbuf_vertex>
  #include <clipping_planes_vertex>
  #include <fog_vertex>
}
`;

export const FRAGMENT_SHADER = `
#include <common>
#include <fog_pars_fragment>
#include <logdepthbuf_pars_fragment>
#include <clipping_planes_pars_fragment>
#ifdef USE_MAP
  uniform sampler2D map;
#endif
varying vec4 vTint;
varying vec2 vCorner;
varying vec2 vSheetUv;

void main() {
  vec4 diffuseColor = vTint;
  #ifdef USE_MAP
    diffuseColor *= texture2D(map, vSheetUv);
  #endif
  #ifdef SOFT
    float inside = max(0.0, 1.0 - dot(vCorner, vCorner));
    diffuseColor.a *= inside * inside;
  #endif
  #ifdef DISC
    float radius = length(vCorner);
    diffuseColor.a *= clamp((1.0 - radius) / max(fwidth(radius), 1e-4) + 0.5, 0.0, 1.0);
  #endif
  #include <clipping_planes_fragment>
  if (diffuseColor.a < 0.002) discard;
  #include <logdepthbuf_fragment>

  gl_FragColor = diffuseColor;
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  #if defined(ADDITIVE) && defined(USE_FOG)
    // Added light fades away in fog. Mixing in the fog's colour would make it glow.
    vec3 unfogged = gl_FragColor.rgb;
    #include <fog_fragment>
    gl_FragColor = vec4(unfogged, gl_FragColor.a * (1.0 - fogFactor));
  #else
    #include <fog_fragment>
  #endif
}
`;
