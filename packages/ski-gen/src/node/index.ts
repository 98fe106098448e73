export { loadModFolder, type ReadModFolderOptions, readModFolder } from './folder';
