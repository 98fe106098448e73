import {
  createClipPlayer,
  createSpriteClip,
  drainEvents,
  isFormatError,
  readSpriteSheet,
  spriteFrameAt,
  stepClipPlayer,
} from '@hillock/animation';
import { fuzz } from '@hillock/test-kit/fuzz';
import { describe, expect, test } from 'vitest';

/** The frames that show at each tenth of a second. */
const film = (clip, count, wrap = clip.wrap) =>
  Array.from({ length: count }, (_, i) => spriteFrameAt(clip, i / 10, wrap)).join('');

describe('sprite clips', () => {
  const durations = [0.1, 0.2, 0.3];
  const frames = (wrap, times) =>
    times.map((time) => spriteFrameAt(createSpriteClip({ durations, wrap }), time));

  test('a boundary belongs to the later frame', () => {
    expect(frames(undefined, [0, 0.0999, 0.1, 0.3, 0.1 + 0.2, 0.6, 600.1, -0.3, -0.6])).toEqual([
      0, 0, 1, 2, 2, 0, 1, 2, 0,
    ]);
  });

  test('clamp holds the ends', () => {
    expect(frames('clamp', [-1, 0.6, 1e300])).toEqual([0, 2, 2]);
  });

  test.each([
    [[0.1], '00000000'],
    [[0.1, 0.1], '01010101'],
    [[0.1, 0.1, 0.1], '01210121'],
    [[0.1, 0.2, 0.1, 0.3], '0112333211011'],
  ])('a ping-pong of %j shows its end frames once', (durations, expected) => {
    expect(film(createSpriteClip({ durations, wrap: 'ping-pong' }), expected.length)).toBe(
      expected,
    );
    expect(film(createSpriteClip({ durations }), expected.length, 'ping-pong')).toBe(expected);
  });

  test('so does a player, whose markers fire whenever their frames begin', () => {
    const markers = [0, 1, 2, 3].map((frame) => ({ name: `${frame}`, frame }));
    const clip = createSpriteClip({ durations: [0.1, 0.1, 0.1, 0.1], markers });
    const player = createClipPlayer(clip, { wrap: 'ping-pong' });
    let shown = '';
    for (let i = 0; i < 12; i++) {
      shown += spriteFrameAt(clip, player.time, player.wrap);
      stepClipPlayer(player, 0.1);
    }
    expect(shown).toBe('012321012321');
    expect(
      drainEvents(player)
        .map((event) => event.name)
        .join(''),
    ).toBe('0123210123210');
  });

  test('`frames` renumbers the frames', () => {
    expect(film(createSpriteClip({ durations, frames: [7, 3, 7] }), 6)).toBe('733777');
    expect(() => createSpriteClip({ durations, frames: [1] })).toThrow(RangeError);
  });

  test.each([[[]], [[0.1, 0]], [[-1]], [[NaN]], [[1e-12]]])(
    'durations %j are refused',
    (durations) => {
      expect(() => createSpriteClip({ durations })).toThrow(RangeError);
    },
  );
});

describe('readSpriteSheet', () => {
  const entry = (i, rest = {}) => ({ frame: { x: i * 16, y: 0, w: 16, h: 24 }, ...rest });
  const hash = (names) => Object.fromEntries(names.map((name, i) => [name, entry(i)]));
  const tagged = (...frameTags) => ({
    frames: [0, 1, 2, 3, 4].map((i) => entry(i, { filename: `hero ${i}.aseprite`, duration: 100 })),
    meta: { image: 'hero.png', frameTags },
  });
  const errorOf = (json) => {
    try {
      readSpriteSheet(json);
    } catch (error) {
      if (isFormatError(error)) return error;
      throw error;
    }
  };

  test('gives trimmed and rotated frames as they were drawn', () => {
    const trimmed = {
      rotated: true,
      spriteSourceSize: { x: 3, y: 5, w: 16, h: 24 },
      sourceSize: { w: 32, h: 40 },
      duration: 250,
    };
    const { frames } = readSpriteSheet({
      frames: { a: entry(0), b: entry(1, trimmed) },
      meta: { image: 'x.png' },
    });
    const shared = { image: 'x.png', y: 0, width: 16, height: 24 };
    expect(frames).toEqual([
      {
        ...shared,
        name: 'a',
        x: 0,
        rotated: false,
        offset: [0, 0],
        sourceSize: [16, 24],
        duration: 0.1,
      },
      {
        ...shared,
        name: 'b',
        x: 16,
        rotated: true,
        offset: [3, 5],
        sourceSize: [32, 40],
        duration: 0.25,
      },
    ]);
  });

  test('a hash, an array and their text are the same sheet', () => {
    const array = tagged({ name: 'run', from: 1, to: 3 });
    const byName = {
      ...array,
      frames: Object.fromEntries(array.frames.map(({ filename, ...rest }) => [filename, rest])),
    };
    expect(readSpriteSheet(byName)).toEqual(readSpriteSheet(array));
    expect(readSpriteSheet(`\uFEFF${JSON.stringify(array)}\r\n`)).toEqual(readSpriteSheet(array));
  });

  test.each([
    ['forward', undefined, '123123123'],
    ['reverse', undefined, '321321321'],
    ['pingpong', undefined, '123212321'],
    ['pingpong_reverse', '0', '321232123'],
    ['forward', '2', '123123333'],
    ['reverse', 1, '321111111'],
    ['pingpong', '1', '123333333'],
    ['pingpong', '2', '123211111'],
    ['pingpong_reverse', '3', '321232111'],
  ])('a %s tag that repeats %s plays %s', (direction, repeat, expected) => {
    const { clips } = readSpriteSheet(tagged({ name: 'run', from: 1, to: 3, direction, repeat }));
    expect(film(clips.run, 9)).toBe(expected);
  });

  test('every tag is kept, whatever its name', () => {
    const tags = ['Tag', '__proto__', 'Tag'].map((name, i) => ({ name, from: i, to: i }));
    const { clips } = readSpriteSheet(tagged(...tags));
    expect(Object.entries(clips).map(([name, clip]) => [name, ...clip.frames])).toEqual([
      ['Tag', 0],
      ['__proto__', 1],
      ['Tag (2)', 2],
    ]);
  });

  test('`animations` play at the frame rate, in place of numbered names', () => {
    const sheet = { frames: hash(['a1', 'a2', 'b']), animations: { blink: ['b', 'a1', 'b'] } };
    const { clips } = readSpriteSheet(sheet, { frameRate: 5 });
    expect(Object.keys(clips)).toEqual(['blink']);
    expect(film(clips.blink, 8)).toBe('22002222');
  });

  test('numbered names make clips, in the order of their numbers', () => {
    const names = [
      'walk_10.png',
      'walk_2.png',
      'logo.png',
      'p1/run/0002',
      'p1/run/0001',
      'Jump (1).PNG',
      'walk_1.png',
    ];
    const { clips } = readSpriteSheet({ frames: hash(names) });
    expect(Object.entries(clips).map(([name, clip]) => [name, ...clip.frames])).toEqual([
      ['walk', 6, 1, 0],
      ['p1/run', 4, 3],
      ['Jump', 5],
    ]);
  });

  test('a clip runs across the pages of a Phaser atlas', () => {
    const textures = [1, 0].map((i) => ({
      image: `page${i}.png`,
      frames: [entry(0, { filename: `fly${i}` })],
    }));
    const { frames, clips } = readSpriteSheet({ textures });
    expect(clips.fly.frames.map((place) => frames[place].image)).toEqual([
      'page0.png',
      'page1.png',
    ]);
  });

  test('and across the files of a multipack', () => {
    const pages = [
      { frames: hash(['a']), animations: { fly: ['b', 'a'] } },
      { frames: hash(['b']) },
    ];
    expect(readSpriteSheet(pages).clips.fly.frames).toEqual([1, 0]);
    expect(errorOf([pages[1], tagged({ name: 'run', from: 0, to: 0 })]).key).toBe('frameTags');
  });

  test.each([
    ['frames', 'invalid-value', { sprites: [] }],
    ['hero', 'invalid-value', { frames: { hero: { frame: { x: 0, y: 0, w: -1, h: 1 } } } }],
    ['hero', 'invalid-value', { frames: { hero: entry(0, { duration: 0 }) } }],
    ['run', 'invalid-value', tagged({ name: 'run', from: 1, to: 5 })],
    ['run', 'invalid-value', tagged({ name: 'run', from: 1, to: 2, direction: 'sideways' })],
    ['run', 'too-large', tagged({ name: 'run', from: 1, to: 2, repeat: '9999999999' })],
    ['run', 'inconsistent', { frames: hash(['a']), animations: { run: ['b'] } }],
  ])('a bad %s is named, as %s', (key, code, json) => {
    expect(errorOf(json)).toMatchObject({ key, code, message: expect.stringContaining(key) });
  });

  test('fuzz: a damaged sheet is refused, or plays', () => {
    const sheet = {
      ...tagged({ name: 'run', from: 1, to: 3, direction: 'pingpong', repeat: '2' }),
      animations: { idle: ['hero 0.aseprite'] },
    };
    const counts = fuzz({
      samples: [sheet, { frames: hash(['a1', 'a2']) }].map((json) =>
        Buffer.from(JSON.stringify(json)),
      ),
      text: true,
      read: (bytes) => readSpriteSheet(Buffer.from(bytes).toString()),
      use: ({ frames, clips }) => {
        for (const clip of Object.values(clips))
          expect(frames[spriteFrameAt(clip, 0.35)]).toBeDefined();
      },
    });
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
  });
});

describe("a sheet whose frames are not one sprite's, in order", () => {
  const frame = { x: 0, y: 0, w: 8, h: 8 };
  const tag = (name, from, to) => ({ name, from, to });
  function framesOf(names, ...frameTags) {
    const frames = Object.fromEntries(names.map((name) => [name, { frame }]));
    const sheet = readSpriteSheet({ frames, meta: { frameTags } });
    const namesIn = (clip) => clip.frames.map((place) => sheet.frames[place].name).join();
    return Object.values(sheet.clips).map(namesIn);
  }

  test("each sprite's tags play that sprite's frames", () => {
    const names = ['cat idle:0', 'cat run:0', 'cat run:1', 'dog run:0', 'dog run:1'];
    expect(framesOf(names, tag('idle', 0, 0), tag('run', 1, 2), tag('run', 0, 1))).toEqual([
      'cat idle:0',
      'cat run:0,cat run:1',
      'dog run:0,dog run:1',
    ]);
  });

  test('a tag is not mistaken for the end of a longer one', () => {
    const names = ['cat fast run 0', 'cat run 0'];
    expect(framesOf(names, tag('fast run', 0, 0), tag('run', 1, 1))).toEqual(names);
  });

  test('frames left out of the export do not shift a tag', () => {
    const names = ['cat #run 0.aseprite', 'cat #run 1.aseprite'];
    expect(framesOf(names, tag('run', 4, 5))).toEqual([names.join()]);
  });

  test('tags that could belong to either of two sprites are refused, and layers are one sprite', () => {
    expect(() => framesOf(['cat 0.ase', 'dog 0.ase'], tag('idle', 0, 0))).toThrow(
      expect.objectContaining({ code: 'inconsistent', key: 'idle' }),
    );
    const layers = ['cat (Fur) 0.ase', 'cat (Hat) 0.ase'];
    expect(framesOf(layers, tag('idle', 0, 0))).toEqual([layers[0]]);
  });

  test('a hash of padded numbers keeps their order', () => {
    expect(framesOf(['08', '09', '10'], tag('run', 0, 1))).toEqual(['08,09']);
  });
});
