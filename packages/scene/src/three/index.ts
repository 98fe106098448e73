export { syncCamera, syncInstances, syncObjects } from './sync';
