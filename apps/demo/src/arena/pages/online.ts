import { createOnlineLobby } from '../online/lobby';
import { runPage } from '../run';

runPage(createOnlineLobby());
