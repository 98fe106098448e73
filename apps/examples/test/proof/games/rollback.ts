// Each step is seven seconds of online play on a rough network, going on from where the last ended.
import {
  cos,
  createEventQueue,
  defineFormat,
  drainEvents,
  emit,
  nextInt,
  sin,
} from '@hillock/core';
import { createNetwork } from '@hillock/test-kit/network';
import { listOf, oneIn } from './dice';

const SEATS = 4;
const SESSIONS = 8;
const ROUGH = { delay: [0, 40, 120, 250], jitter: 40, loss: 0.1, repeats: 0.1 };

const createRegatta = () => ({
  boats: listOf(SEATS, (seat) => ({ position: [seat, 0], heading: seat })),
  events: createEventQueue(),
});

const { save, load } = defineFormat({
  tag: 'BOAT',
  version: 1,
  fields: { boats: { list: { fields: { position: 'vec2', heading: 'f64' } }, maxLength: SEATS } },
  restore: (_saved, into, copy) => copy(into ?? createRegatta()),
});

export const rollbackGame = {
  ticks: SESSIONS,
  create: createRegatta,
  step(regatta, { random, note, count, noteEvents }) {
    const session = () => describeSession(load(save(regatta)));
    const network = createNetwork({
      session,
      inputFor,
      seed: nextInt(random, 1e9),
      authority: { historySeconds: 0 },
      ...ROUGH,
    });
    for (let seat = 0; seat < SEATS; seat++) network.join(seat);
    const { authority, peers } = network;

    for (let tick = 0; tick < 420; tick++) {
      peers[1].stalled = tick > 60 && tick < 340;
      network.run(1);
      for (const { client } of peers) note([client.tick, client.alpha, save(client.state)]);
    }
    network.settle();

    const final = save(authority.state);
    for (const { client, confirmed, predicted, news } of peers) {
      note([confirmed, predicted]);
      noteEvents(news);
      count('confirmed', confirmed.length);
      count('agreed', save(client.confirmedState).join() === final.join());
    }
    note(network.bytesSent);
    load(final, regatta);
  },
  save,
  load,
  atLeast: { agreed: SESSIONS * SEATS, loaded: SESSIONS * (SEATS + 1), confirmed: 800 },
};

function describeSession(state) {
  const game = {
    state,
    step: sail,
    save,
    load,
    drainEvents,
    packInput: ({ rudder, horn }) => Uint8Array.of(rudder, Number(horn)),
    unpackInput: ([rudder, horn]) => ({ rudder, horn: horn === 1 }),
    predictInput: (last) => ({ ...last, horn: false }),
  };
  return { game, players: SEATS, idleInput: { rudder: 4, horn: false }, version: 'régate' };
}

function sail(regatta, inputs) {
  regatta.boats.forEach((boat, seat) => {
    boat.heading += (inputs[seat].rudder - 4) / 50;
    boat.position[0] += cos(boat.heading) / 10;
    boat.position[1] += sin(boat.heading) / 10;
    if (inputs[seat].horn) emit(regatta, { type: 'horn', seat, position: [...boat.position] });
  });
}

function inputFor(_seat, random) {
  return { rudder: nextInt(random, 9), horn: oneIn(random, 20) };
}
