import * as api from '@hillock/ski-gen';
import { testWrongState } from '@hillock/test-kit/wrong-state';

testWrongState(api, 'run', ['stepRun', 'steerToward', 'getRow', 'saveRun']);
testWrongState(api, 'stream', ['nextSlopeRow']);
testWrongState(api, 'slope', ['getLaneCenter']);
testWrongState(api, 'into', ['loadRun'], [new Uint8Array()]);
