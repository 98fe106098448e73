import {
  addModFiles,
  createModDraft,
  defaultMod,
  measurePicture,
  readModDraft,
  setModNumber,
  toModFiles,
} from '@hillock/ski-gen';
import { readModUpload, zipModFiles } from '@hillock/ski-gen/dom';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';

test('a mod that is zipped and then uploaded is the same mod', async () => {
  const zip = new File([zipModFiles(toModFiles(defaultMod))], 'mine.zip');
  const draft = addModFiles({ files: [], refused: [] }, await readModUpload([zip]));
  expect(readModDraft(draft).mod).toEqual(readModDraft(createModDraft(defaultMod)).mod);
});

test('a draft that has been through JSON is read, edited and zipped as before', () => {
  const files = toModFiles(defaultMod).map(({ name, data }) => ({ name, data: Buffer.from(data) }));
  const draft = addModFiles(createModDraft(defaultMod), files);
  const [edited, copy] = [draft, JSON.parse(JSON.stringify(draft))].map((each) =>
    setModNumber(each, 'ice', 'distribution', '0.5'),
  );
  expect(readModDraft(copy)).toEqual(readModDraft(edited));
  expect(unzipSync(zipModFiles(copy.files))).toEqual(unzipSync(zipModFiles(edited.files)));
});

test('of loose files, only those that a mod can use are read', async () => {
  const film = new File(['film'], 'holiday.mp4');
  film.arrayBuffer = () => Promise.reject(new Error('It was read.'));
  const files = await readModUpload([film, new File(['{}'], 'ice.json')]);
  expect(files).toEqual([{ name: 'ice.json', data: new TextEncoder().encode('{}') }]);
});

test('a damaged zip is refused by name', async () => {
  await expect(readModUpload([new File(['no zip'], 'mine.zip')])).rejects.toThrow('mine.zip');
});

test.each([
  ['an ArrayBuffer', defaultMod.textures['ice.png'].buffer],
  ['a Blob', new Blob([defaultMod.textures['ice.png']])],
  ['a Buffer through JSON', Buffer.from(defaultMod.textures['ice.png']).toJSON()],
])('%s is refused, and not taken for an empty picture', (_, data) => {
  expect(() => zipModFiles([{ name: 'textures/ice.png', data }])).toThrow(TypeError);
  expect(() => toModFiles({ ...defaultMod, textures: { 'ice.png': data } })).toThrow(TypeError);
  expect(() => measurePicture(data)).toThrow(/Uint8Array/);
});
