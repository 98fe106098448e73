// Loaded into a test's own server, to bring about what would take minutes or a bug.
import { matchMaker } from '@colyseus/core';

const mishaps = {
  skip(room, seconds) {
    for (let tick = 0; tick < seconds * 60; tick++) room.tick();
  },
  /** As if the system's buffers for this seat were full, until the server gives up on it. */
  clog(room, seat) {
    const socket = room.clients.find(({ userData }) => userData.seat === seat).ref;
    const close = socket.close.bind(socket);
    socket._socket.cork();
    socket.close = (...reason) => {
      socket._socket.uncork();
      close(...reason);
    };
  },
  spoil(room) {
    room.table.authority.state.players[0].body.position[0] = Number.NaN;
  },
};

process.on('message', ([name, roomId, value]) => {
  mishaps[name](matchMaker.getLocalRoomById(roomId), value);
  process.send('done');
});
