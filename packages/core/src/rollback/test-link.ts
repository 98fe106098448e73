import { checkDt, checkFunction, checkNumber } from '../internal/checks';
import { checkKeys, type Keys } from '../internal/keys';
import { createRandom, nextFloat } from '../random';
import { toFlicks } from '../time';

/** Options of `createTestLink`. By default it is perfect. */
export interface TestLinkOptions {
  /** Seconds that a message takes, one way, up to 10. */
  latency?: number;
  /** Up to this many seconds more, at random, so that messages overtake each other. */
  jitter?: number;
  /** The share of messages that never arrive, 0 to 1. */
  loss?: number;
  /** The share of messages that are sent twice. */
  duplicates?: number;
  seed?: number | string;
}

/** A bad network. Its four conditions are writable: a `loss` of 1 is an outage. */
export interface TestLink extends Required<Omit<TestLinkOptions, 'seed'>> {
  /** Takes a message in any direction. A later `advance` gives it to `deliver`, unless it is lost. */
  send<Message>(message: Message, deliver: (message: Message) => void): void;
  /** Lets `dt` seconds pass, and delivers what is due. */
  advance(dt: number): void;
}

const KEYS: Keys<TestLinkOptions> = { latency: 0, jitter: 0, loss: 0, duplicates: 0, seed: 0 };
const MAX_SECONDS = 10;

/** Creates a simulated network for tests. The same seed loses and delays the same messages. */
export function createTestLink(options: TestLinkOptions = {}): TestLink {
  checkKeys('createTestLink', 'options', options, KEYS, { delay: 'latency', lag: 'latency' });
  const { latency = 0, jitter = 0, loss = 0, duplicates = 0, seed = 0 } = options;
  const random = createRandom(seed);
  let now = 0;
  let inFlight: { due: number; arrive(): void }[] = [];

  const link: TestLink = {
    latency,
    jitter,
    loss,
    duplicates,
    send(message, deliver) {
      checkConditions('send', link);
      checkFunction('send', 'deliver', deliver);
      for (let copies = nextFloat(random) < link.duplicates ? 2 : 1; copies > 0; copies--) {
        if (nextFloat(random) < link.loss) continue;
        const due = now + toFlicks(link.latency + nextFloat(random) * link.jitter);
        inFlight.push({ due, arrive: () => deliver(message) });
      }
    },
    advance(dt) {
      checkDt('advance', dt);
      now += toFlicks(dt);
      const arrived = inFlight.filter(({ due }) => due <= now).sort((a, b) => a.due - b.due);
      inFlight = inFlight.filter(({ due }) => due > now);
      for (const { arrive } of arrived) arrive();
    },
  };
  checkConditions('createTestLink', link);
  return link;
}

function checkConditions(fn: string, { latency, jitter, loss, duplicates }: TestLink): void {
  checkNumber(fn, 'latency, in seconds,', latency, 0, MAX_SECONDS);
  checkNumber(fn, 'jitter, in seconds,', jitter, 0, MAX_SECONDS);
  checkNumber(fn, 'loss', loss, 0, 1);
  checkNumber(fn, 'duplicates', duplicates, 0, 1);
}
