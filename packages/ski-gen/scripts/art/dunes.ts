import type { Sprite } from './sprite';

const SAND = { _: '#eec57f', l: '#f7d99b', s: '#e3b46c', d: '#d19a55', e: '#b97f45' };
const SHADOW = '#6b351d48';

export const dunesArt: Record<string, Sprite> = {
  sand: {
    palette: SAND,
    rows: `
      ________________
      ___llll_________
      _llssssll_______
      _ss____ssl______
      ________________
      ______________s_
      ________________
      ________________
      ___________lll__
      l________llsssll
      s________ss___ss
      ________________
      ____s___________
      ________________
      ________l_______
      ________________`,
  },
  soft_sand: {
    palette: SAND,
    rows: `
      __ssssssssssss__
      _sddddddddddddss
      sddsssdddddddeds
      sdsdddssddddddds
      sddeeeddssssddds
      sdedddeedddddsds
      sdddddddeeeeddds
      sddddddddddddeds
      sddddddssssdddds
      sddddssddddssdds
      sdsssddeeeedddds
      sddddeeddddeedds
      sdeeedddddddddds
      sddddddddsddddds
      _sdddddddddddds_
      __ssssssssssss__`,
  },
  salt_flat: {
    palette: { _: '#eec57f', l: '#f7d99b', w: '#fbefd9', h: '#fffaf0', c: '#e2c9a4' },
    rows: `
      _llwwwwclwwwwll_
      lwhhhwwchhhwwwwl
      lhwwwwwchwwwwwwl
      wwwwwwcwwwwwwwww
      wwwwwwchwwwwwwcc
      ccwwwcwccwwwcchw
      whccchhwwccchhww
      wwhchwwwwwchwwww
      wwwchwwwwwcwwwww
      wwwcwwwwwwchwwww
      wwwwcwwwwcwcwwww
      wwwwcccwchhwccww
      wccchhhchwwwhhcc
      lhhhwwwchwwwwwwl
      lwwwwwwcwwwwwwwl
      _llwwwwclwwwwll_`,
  },
  cactus: {
    palette: {
      k: '#24432f',
      d: '#34734a',
      g: '#4d9a52',
      l: '#8cc665',
      f: '#f2609b',
      y: '#ffe27a',
      s: SHADOW,
    },
    rows: `
      .......ff.......
      ......fyfk......
      .....klggdk.....
      .....klggdk.kk..
      ..kk.klgddkklgk.
      .klgkklggdkklgk.
      .klgkklggdkkgdk.
      .klgkkldgdggddk.
      .klgggggggdddk..
      ..kgddlggdkkk...
      ...kkklgddk.....
      .....klggdk.....
      .....kldgdk.ss..
      .....klggdksssss
      ....skkkkkkssss.
      .....sssssss....`,
  },
  boulder: {
    palette: { k: '#4a2423', d: '#823b30', r: '#ad5638', l: '#cf7a4a', h: '#eaa268', s: SHADOW },
    rows: `
      ................
      ................
      .....kkkkk......
      ...kkhhhhlkk....
      ..khhhlllllrk...
      ..khllllllrrdk..
      .khlllllrrrrdk..
      .kllrrlrrdrrddk.
      .klrrrrrdrrdddk.
      kllrddrrdrrddddk
      klrrrrddrrdddddk
      krrrrrrrddddddks
      .kddrdddddddkkss
      ..kkkkkkkkkkssss
      ....sssssssssss.
      ................`,
  },
  bones: {
    palette: { w: '#fffaf0', b: '#dfcdb0', k: '#8a6644', s: SHADOW },
    rows: `
      ................
      ................
      .w.......w......
      .wb.....wbs.....
      ..wwwwwwbs......
      ...wwwwbs.......
      ...kwwkbs.......
      ...wwwwbs.......
      ....wwbs.....w..
      ....wbbs....wwb.
      .....ss....wbss.
      ..........wbs...
      ........wwbs....
      .........bs.....
      ................
      ................`,
  },
  sandboarder: {
    palette: {
      k: '#2b2140',
      t: '#19b5b0',
      l: '#6fe6d6',
      d: '#127d8a',
      v: '#8a4fd6',
      p: '#b486f0',
      w: '#ffffff',
      b: '#d5d9e8',
      o: '#ff7a3c',
      f: '#c98456',
    },
    rows: `
      .......kk.......
      ......kltk......
      .....klttdk.....
      ..ff.klttdk.....
      ..kpkkkkkkk.....
      ...kppvvvvk.....
      ....kpkkkkvk....
      ....kkwwwbkk....
      ....kkwwbbkk....
      ....kpkookvk....
      .....kkkkvvvk...
      .....klttkkvk...
      .....kooookff...
      .....klttdk.....
      ......kltk......
      .......kk.......`,
  },
};
