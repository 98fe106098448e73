/// <reference types="vite/client" />

declare module 'virtual:ski-mod' {
  const mod: import('./disk-mod').DiskMod | null;
  export default mod;
}
