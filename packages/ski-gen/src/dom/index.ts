export { type ModSprites, loadModSprites } from './sprites';
export { readModPicture, readModUpload } from './upload';
export { zipModFiles } from './zip';
