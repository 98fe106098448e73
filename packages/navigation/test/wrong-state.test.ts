import * as api from '@hillock/navigation';
import { testWrongState } from '@hillock/test-kit/wrong-state';

testWrongState(api, 'grid', ['findPath', 'setBlocked', 'prepareGrid', 'saveGrid']);
testWrongState(api, 'follower', ['followPath', 'hasArrived']);
testWrongState(api, 'grid', ['loadGrid'], [new Uint8Array()]);
testWrongState(api, 'follower', ['loadPathFollower'], [new Uint8Array()]);
