// An authority and its clients on a seeded, simulated network. Time is counted in ticks.
import { createRandom, drainEvents, nextFloat } from '@hillock/core';
import {
  advanceClient,
  createAuthority,
  createClient,
  messageForAuthority,
  messageForClient,
  receiveFromAuthority,
  receiveFromClient,
  stepAuthority,
  stepClient,
} from '@hillock/core/rollback';

/**
 * `session()` gives fresh session options, and `inputFor(seat, random, client)` a player's input.
 * `delay` (for all seats, or by seat) and `jitter` are milliseconds, one way.
 */
export function createNetwork({ session, inputFor, seed = 1, authority: hosting, ...conditions }) {
  const random = createRandom(seed);
  const authority = createAuthority({ ...session(), ...hosting });
  const network = { authority, conditions, peers: [], events: [], bytesSent: 0, join, run, settle };
  let now = 0;
  let inFlight = [];

  function join(seat, options) {
    const client = createClient({ ...session(), seat, ...options });
    const peer = { seat, client, speed: 1, stalled: false, confirmed: [], predicted: [], news: [] };
    network.peers = [...network.peers.filter((other) => other.seat !== seat), peer];
    return peer;
  }

  function send(peer, deliver) {
    const { delay = 0, jitter = 0, loss = 0, repeats = 0 } = conditions;
    for (let copies = nextFloat(random) < repeats ? 2 : 1; copies > 0; copies--) {
      if (nextFloat(random) < loss) continue;
      const milliseconds = (delay[peer.seat] ?? delay) + nextFloat(random) * jitter;
      inFlight.push({ due: now + milliseconds * 0.06, deliver });
    }
  }

  function tick(hostSteps) {
    now++;
    const arrived = inFlight.filter(({ due }) => due <= now).sort((a, b) => a.due - b.due);
    inFlight = inFlight.filter(({ due }) => due > now);
    for (const { deliver } of arrived) deliver();
    if (hostSteps) stepAuthority(authority);
    network.events.push(...drainEvents(authority.confirmed));

    for (const peer of network.peers) {
      const { client, seat } = peer;
      const down = messageForClient(authority, seat);
      network.bytesSent += down.length;
      send(peer, () => peer.stalled || receiveFromAuthority(client, down));
      if (peer.stalled) continue;
      for (let steps = advanceClient(client, peer.speed / 60); steps > 0; steps--) {
        stepClient(client, inputFor(seat, random, client));
      }
      const up = messageForAuthority(client);
      send(peer, () => receiveFromClient(authority, seat, up));
      peer.confirmed.push(...drainEvents(client.confirmed));
      peer.predicted.push(...drainEvents(client.predicted));
      peer.news.push(...drainEvents(client));
    }
  }

  function run(ticks) {
    for (let i = 0; i < ticks; i++) tick(true);
  }

  /** Stops the authority's game, and lets the last messages arrive. */
  function settle() {
    for (let i = 0; i < 120; i++) tick(false);
  }

  return network;
}

/** The authority's events, less those of the ticks that `peer` skipped by loading a save. */
export function eventsOwed(network, peer) {
  const skips = peer.news.filter((event) => event.type === 'loaded');
  return network.events.filter(({ tick }) => !skips.some((s) => tick >= s.from && tick < s.tick));
}
