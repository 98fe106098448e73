export { loadModFolder, readModFolder } from './folder';
