import * as api from '@hillock/koth-hill';
import { testWrongState } from '@hillock/test-kit/wrong-state';

testWrongState(api, 'hill', [
  'stepHill',
  'isOnHill',
  'setHillScale',
  'resetHill',
  'joinHill',
  'leaveHill',
  'saveHill',
]);
testWrongState(api, 'powerUps', [
  'stepPowerUps',
  'activePowerUp',
  'absorbHit',
  'grantPowerUp',
  'endPowerUp',
  'hillScale',
  'resetPowerUps',
  'setPowerUpPlayers',
  'savePowerUps',
]);
testWrongState(api, 'into', ['loadHill', 'loadPowerUps'], [new Uint8Array()]);
