import { BackSide, Color, Mesh, ShaderMaterial, SphereGeometry, Vector3 } from 'three';

export const SUN_DIRECTION: Vector3 = new Vector3(-0.62, 0.3, -0.72).normalize();
/** The colour of the horizon, which distant things fade into. */
export const HAZE = '#f6b394';

/** A sundown that is always infinitely far away. */
export function createSky(): Mesh {
  const material = new ShaderMaterial({
    side: BackSide,
    depthWrite: false,
    uniforms: {
      haze: { value: new Color(HAZE) },
      middle: { value: new Color('#a083c9') },
      zenith: { value: new Color('#35429a') },
      sun: { value: SUN_DIRECTION },
    },
    vertexShader: `
      varying vec3 ray;
      void main() {
        ray = position;
        gl_Position = (projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0)).xyww;
      }`,
    fragmentShader: `
      uniform vec3 haze, middle, zenith, sun;
      varying vec3 ray;
      void main() {
        vec3 way = normalize(ray);
        vec3 color = mix(haze, middle, smoothstep(0.03, 0.3, way.y));
        color = mix(color, zenith, smoothstep(0.2, 0.75, way.y));
        color = mix(color, middle, smoothstep(0.04, 0.5, -way.y));
        color = mix(color, zenith, smoothstep(0.35, 1.2, -way.y));
        float toSun = distance(way, sun);
        color += vec3(0.9, 0.5, 0.2) * exp(-toSun * 6.0);
        color = mix(vec3(1.0, 0.94, 0.78), color, smoothstep(0.058, 0.062, toSun));
        gl_FragColor = vec4(color, 1.0);
        #include <colorspace_fragment>
      }`,
  });
  const sky = new Mesh(new SphereGeometry(1, 12, 8), material);
  sky.frustumCulled = false;
  // Last of the opaque things, so that only the pixels they leave are shaded.
  sky.renderOrder = 2;
  return sky;
}
