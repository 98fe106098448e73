// Light comes from the upper left. Tiles repeat without a seam, and the skier faces down the page.
import type { Sprite } from './sprite';

const SNOW = { _: '#f1f6fc', w: '#ffffff', s: '#e4edf8', d: '#d3e0f2', e: '#bccee9' };
const ICE = { _: '#f1f6fc', r: '#d5e9f7', e: '#8cc6e8', i: '#aadcf4', l: '#c6ebfb', w: '#f6fdff' };
const TREE = {
  k: '#14343b',
  d: '#1d5548',
  g: '#2b7a56',
  l: '#55a566',
  w: '#ffffff',
  b: '#c5d9f0',
  t: '#7a4a2e',
  u: '#4f2f22',
  s: '#28467840',
};

export const defaultArt: Record<string, Sprite> = {
  snow: {
    palette: SNOW,
    rows: `
      ________________
      ___________w____
      __ww____________
      ___ss___________
      ________________
      ________________
      __________www___
      ___________sss__
      ________________
      _w______________
      ________________
      _____ww_________
      ______ss______s_
      ________________
      ___________w____
      ________________`,
  },
  deep_snow: {
    palette: SNOW,
    rows: `
      _sswwwwsssssss__
      sswwwwwwsssssss_
      swwwww_wdsswwsss
      sww____ddswwwwws
      sdd__dddeswww_wd
      ssddeeeesww___dd
      sssdddsssdd__dde
      ssssssssssdeeees
      ssssswwwwssddsss
      ssswwwwwwwwsssss
      sswwwww__wwdssss
      sww_______ddswws
      sdd_____dddesdds
      ssddddddeeesssss
      _ssdeeeeddsssss_
      __ssssssssssss__`,
  },
  ice: {
    palette: ICE,
    rows: `
      _rreeeeeeeeeerr_
      reeiiiiiiiiiieer
      reiiiiliiiiiiiir
      eiiiiwliiiiiiiil
      eiiiwliiiiiiiiil
      eiiwliiliiiiiiil
      eiiliiliiiiiiiil
      eiiiiliiiiiiiiil
      eiiiiiiiiiiiliil
      eiiiiiiiiiiwiiil
      eiiiiiiiiiwliiil
      eiiieiiiiwliiiil
      eiiiieeiiliiiiil
      riiiiiiiiiiiiilr
      rriiiiiiiiiiillr
      _rrllllllllllrr_`,
  },
  pine_tree: {
    palette: TREE,
    rows: `
      .......kk.......
      ......klgk......
      ......klgk......
      .....kllgdk.....
      ....kwlggddk....
      ....kkgdgdkk....
      ....klkddkdk....
      ...kllgggdddk...
      ..kwwlgggggdbk..
      ..kkkgdggddkkk..
      ...klkddddkddk..
      ..kllggggggdddk.
      .kwwlglggdgddbk.
      .kkkkddkkddkkkks
      ...sskktukkssss.
      .....sstussss...`,
  },
  snowy_tree: {
    palette: TREE,
    rows: `
      .......kk.......
      ......kwbk......
      .....kwwwbk.....
      .....kwwbbk.....
      ....kgwgdbdk....
      ....kkgdddkk....
      ...kwwwkkwbbk...
      ..kwwwwwwwbbbk..
      ..kgwwgwwdbbdk..
      ..kkggdggdddkk..
      ..kwwkkddkkbbk..
      .kwwwwwwwwwbbbk.
      .kgwwgwwwdwbdbk.
      .kkggdgggddddkks
      ..skkkktukkkkss.
      .....sstussss...`,
  },
  player: {
    palette: {
      k: '#232642',
      r: '#e8434b',
      m: '#ad2a44',
      o: '#ff8563',
      y: '#ffd23f',
      a: '#e39a22',
      w: '#ffffff',
      g: '#59d8f5',
      f: '#f5c39b',
      n: '#33478f',
      c: '#ff9d2e',
      p: '#6b7590',
    },
    rows: `
      .......ww.......
      ......kyak......
      .....kyyyak.....
      .p...kaaaak...p.
      .p...kwgggk...p.
      ..p..kffffk..p..
      ..p.kkrwwrkk.p..
      ..pkoorrrrmmkp..
      ..kokorrrrmkmk..
      ..kkkkrrrmkkkk..
      .....knnnnk.....
      ....knnkknnk....
      .....kk..kk.....
      .....cc..cc.....
      .....cc..cc.....
      .....rr..rr.....`,
  },
};
