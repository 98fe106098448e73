// An authority and its clients on a seeded, simulated network.
import { createRandom, drainEvents } from '@hillock/core';
import {
  addWatcher,
  advanceClient,
  createAuthority,
  createClient,
  createTestLink,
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
  const network = { authority, peers: [], events: [], bytesSent: 0, join, run, settle };

  /** A `seat` of `null` watches. */
  function join(seat, options) {
    const { delay = 0, jitter = 0, loss, repeats } = conditions;
    const link = createTestLink({
      latency: (delay[seat ?? 0] ?? delay) / 1000,
      jitter: jitter / 1000,
      loss,
      duplicates: repeats,
      seed: `${seed} ${seat}`,
    });
    const client = createClient({ ...session(), seat, ...options });
    const peer = { seat: seat ?? addWatcher(authority), client, link, speed: 1, stalled: false };
    network.peers = [...network.peers.filter((other) => other.seat !== seat), peer];
    return Object.assign(peer, { confirmed: [], predicted: [], news: [] });
  }

  function tick(hostSteps) {
    for (const { link } of network.peers) link.advance(1 / 60);
    if (hostSteps) stepAuthority(authority);
    network.events.push(...drainEvents(authority.confirmed));

    for (const peer of network.peers) {
      const { client, seat, link } = peer;
      const down = messageForClient(authority, seat);
      network.bytesSent += down.length;
      link.send(down, (bytes) => peer.stalled || receiveFromAuthority(client, bytes));
      if (peer.stalled) continue;
      for (let steps = advanceClient(client, peer.speed / 60); steps > 0; steps--) {
        stepClient(client, inputFor(seat, random, client));
      }
      link.send(messageForAuthority(client), (bytes) => receiveFromClient(authority, seat, bytes));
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
