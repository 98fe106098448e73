import { createLocalLobby } from '../menus/lobby';
import { runPage } from '../run';

runPage(createLocalLobby('defuse'));
