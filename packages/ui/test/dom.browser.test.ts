import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { describe, expect, test } from 'vitest';

describeWithChromium('ui in a browser', () => {
  const openPage = useSite(new URL('site', import.meta.url));
  const dialog = {
    id: 'sure',
    modal: true,
    label: 'Sure?',
    layout: 'row',
    children: [
      { id: 'yes', label: 'Yes' },
      { id: 'skill', role: 'choice', label: 'Skill', options: ['Easy', 'Hard'] },
    ],
  };

  async function open(options, context) {
    const page = await openPage('', context);
    await page.evaluate((options) => start(options), options);
    return page;
  }

  /** What has happened since the last call: `id` for an activation and `id=value` for a change. */
  async function happened(page) {
    const events = await page.evaluate(() => drainEvents(ui));
    return events
      .filter(({ type }) => type !== 'focus-changed')
      .map(({ type, id, value }) => (type === 'changed' ? `${id}=${value}` : (id ?? type)));
  }

  async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }

  /** The browser's own accessibility tree, as lines. */
  async function spoken(page) {
    const session = await page.context().newCDPSession(page);
    const { nodes } = await session.send('Accessibility.getFullAXTree');
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const lines = (node, indent) => {
      const role = node.role?.value;
      const children = (indent) => node.childIds.flatMap((id) => lines(byId.get(id), indent));
      if (node.ignored || /^(generic|RootWebArea|Canvas|textbox)$/.test(role))
        return children(indent);
      const states = node.properties
        .filter(({ name }) => /^(checked|disabled|focused)$/.test(name))
        .map(({ name, value }) => `${name}=${value.value}`);
      const line = [role, node.name.value, node.value?.value, ...states]
        .filter(Boolean)
        .join(' | ');
      return [indent + line, ...(role === 'dialog' ? children('  ') : [])];
    };
    return lines(nodes[0], '');
  }

  describe.each([
    [1, 'css'],
    [2, 'css'],
    [2, 'canvas'],
  ])('at pixel ratio %i in %s units', (deviceScaleFactor, units) => {
    test('mouse, touch and keys reach the widgets', async () => {
      const page = await open({ units }, { deviceScaleFactor, hasTouch: true });
      const scale = units === 'canvas' ? 2 : 1;
      expect(await page.evaluate(() => view.measure())).toEqual({
        screen: { x: 0, y: 0, width: 400 * scale, height: 200 * scale },
        safeArea: [0, 0, 0, 0],
        pixelRatio: deviceScaleFactor / scale,
      });
      const box = await page.getByRole('switch').boundingBox();
      expect(box).toEqual({ x: 30, y: 110, width: 200, height: 40 });

      for (const [x, y] of [
        [229, 109],
        [230, 109],
        [50, 200],
      ])
        await page.mouse.click(x, y);
      await page.mouse.click(50, 90, { button: 'right' });
      await page.mouse.move(70, 170);
      await page.mouse.down();
      await page.mouse.move(600, 300);
      await page.mouse.up();
      expect(await happened(page)).toEqual(['play', 'volume=2', 'volume=10']);

      await page.touchscreen.tap(100, 130);
      expect(await happened(page)).toEqual(['music=true', 'music']);
      expect(await page.evaluate(() => isHovered(ui, 'music'))).toBe(false);

      await press(page, 'Space', 'ArrowDown', 'ArrowLeft', 'ArrowUp', 'ArrowUp', 'Enter', 'Escape');
      expect(await happened(page)).toEqual(['music=false', 'music', 'volume=9', 'play', 'back']);
    });
  });

  test('the elements follow a canvas that is moved and transformed', async () => {
    const page = await open();
    await page.evaluate(() => {
      document.body.style.cssText =
        'margin: 0; transform: translate(10px) scale(0.5); transform-origin: 0 0';
      document.querySelector('canvas').style.marginLeft = '110px';
      draw();
    });
    const box = await page.getByRole('switch').boundingBox();
    expect(box).toMatchObject({ x: 70, width: 100, height: 20 });
    await page.mouse.click(box.x + 99, box.y + 1);
    expect(await happened(page)).toEqual(['music=true', 'music']);
  });

  test('screen readers get roles, states and labels as text, and can click', async () => {
    const page = await open();
    await press(page, 'Tab', 'Tab');
    await page.evaluate(() => document.activeElement.click() ?? draw());
    expect(await spoken(page)).toEqual([
      'StaticText | Menu <i>one</i>',
      'button | <img src=x onerror=alert(1)>',
      'switch | Music | focused=true | checked=true',
      'slider | Volume | 5',
      'button | Quit | disabled=true',
    ]);
    expect(await page.locator('img, i').count()).toBe(0);
  });

  test('Tab can leave a menu and not a modal, which gives the focus back', async () => {
    const page = await open();
    await press(page, 'Tab', 'Tab');
    await page.evaluate((dialog) => draw(dialog), dialog);
    await press(page, 'Tab', 'Tab', 'Tab');
    expect(await spoken(page)).toEqual([
      'dialog | Sure?',
      '  button | Yes',
      expect.stringMatching(/^ {2}slider \| Skill .*focused=true/),
    ]);
    await page.evaluate(() => draw());
    expect(await page.evaluate(() => document.activeElement.dataset.id)).toBe('music');
    await press(page, 'Tab', 'Tab');
    await page.evaluate(() => setFocus(ui, 'play') && draw());
    await page.keyboard.type('a b');
    expect(await page.getByLabel('Name').inputValue()).toBe('a b');
    expect(await happened(page)).toEqual([]);
  });

  test('CSS can see state, and a frame touches only what has changed', async () => {
    const page = await open({ visible: true });
    await page.mouse.move(130, 170);
    await page.mouse.down();
    const seen = await page.evaluate(() => {
      Object.assign(rows[3], { className: 'wide', vars: { tint: 'red' }, valueText: 'Half' });
      setFocus(ui, 'volume', 2);
      draw();
      const observer = new MutationObserver(() => {});
      observer.observe(view.root, { subtree: true, attributes: true, childList: true });
      draw();
      const idle = observer.takeRecords().length;
      rows[0].label = 'Changed';
      draw();
      const { dataset, style, className, textContent } = document.querySelector('[role=slider]');
      const vars = ['--fraction', '--tint'].map((name) => style.getPropertyValue(name));
      return {
        ...dataset,
        vars,
        className,
        textContent,
        writes: [idle, observer.takeRecords().length],
      };
    });
    expect(seen).toEqual({
      id: 'volume',
      role: 'slider',
      value: '5',
      focus: '0 2',
      hover: '',
      pressed: '',
      vars: ['0.5', 'red'],
      className: 'hillock-widget wide',
      textContent: 'VolumeHalf',
      writes: [0, 1],
    });
    await page.evaluate(() => view.detach());
    await page.mouse.up();
    expect(await happened(page)).toEqual([]);
    expect(await page.locator('body > div').count()).toBe(0);
  });

  test('an element whose widget changes role keeps nothing of the old one', async () => {
    const page = await open();
    const names = await page.evaluate(() => {
      const namesOf = (id) => document.querySelector(`[data-id=${id}]`).getAttributeNames().sort();
      rows[3] = { id: 'volume', label: 'Volume' };
      draw();
      return [namesOf('volume'), namesOf('play')];
    });
    expect(names[0]).toEqual(names[1]);
  });

  test('a notch is reported where it covers the element', async () => {
    const page = await open();
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 44, bottom: 20 } });
    await page.waitForFunction(() => view.measure().safeArea[3] > 0);
    expect(await page.evaluate(() => view.measure().safeArea)).toEqual([0, 0, 0, 14]);
  });

  describe('a text field', () => {
    async function openField(more) {
      const page = await open({ theme: true });
      await page.evaluate((more) => {
        rows[2] = {
          id: 'who',
          role: 'text',
          label: 'Who',
          maxLength: 6,
          placeholder: '<b>',
          ...more,
        };
        draw();
      }, more);
      return page;
    }

    test('is an input that the arrows go into and out of, and its keys are not the game’s', async () => {
      const page = await openField();
      await page.evaluate(() => startInput());
      await press(
        page,
        'ArrowDown',
        'ArrowDown',
        'KeyW',
        'Space',
        'KeyE',
        'ArrowLeft',
        'KeyD',
        'Enter',
      );
      expect(await happened(page)).toEqual(['who=w', 'who=w ', 'who=w e', 'who=w de', 'who']);
      expect(await page.evaluate(() => readInputs(seats, 0))).toMatchObject([
        { jump: false, use: false },
      ]);
      expect(await page.getByRole('textbox', { name: 'Who' }).getAttribute('placeholder')).toBe(
        '<b>',
      );

      await press(page, 'Escape', 'KeyX', 'Escape', 'Enter', 'KeyY', 'ArrowDown', 'ArrowLeft');
      expect(await happened(page)).toEqual([
        'back',
        'who',
        expect.stringContaining('y'),
        'volume=4',
      ]);
    });

    test('takes a composition whole while frames are drawn, and a paste up to its maxLength', async () => {
      const page = await openField();
      await page.getByLabel('Who').click();
      const session = await page.context().newCDPSession(page);
      for (const text of ['に', 'にほ', 'にほん']) {
        await session.send('Input.imeSetComposition', { text, selectionStart: 1, selectionEnd: 1 });
        await page.evaluate(() => draw());
      }
      await page.keyboard.insertText('日本');
      await page.keyboard.insertText('0123456789');
      expect(await page.evaluate(() => draw() ?? getValue(ui, 'who'))).toBe('日本0123');
    });

    test('shows the value that the host keeps', async () => {
      const page = await openField({ value: 'Ana' });
      await page.getByLabel('Who').fill('Bo');
      expect(await happened(page)).toEqual(['who=Bo']);
      await page.evaluate(() => draw());
      expect(await page.getByLabel('Who').inputValue()).toBe('Ana');
    });
  });

  test('a list follows the wheel and Tab, shows its bar, and glides after a flick', async () => {
    const page = await open({ visible: true }, { hasTouch: true });
    await page.evaluate(() => {
      const row = (index) => ({ id: `row${index}`, label: `Row ${index}` });
      rows.splice(0, 5, { id: 'list', rows: { count: 100_000, height: 40, row } });
      window.offset = () => getWidget(ui, 'list').scroll.offset[1];
      (function loop() {
        draw();
        requestAnimationFrame(loop);
      })();
    });
    for (let i = 0; i < 6; i++) {
      await press(page, 'Tab');
      await page.evaluate(() => draw());
    }
    await page.waitForFunction(() => offset() === 40);
    await page.mouse.move(100, 100);
    await page.mouse.wheel(0, 400);
    await page.getByRole('button', { name: 'Row 15' }).waitFor();
    expect(await page.getByRole('button').count()).toBeLessThan(10);
    expect(await page.locator('.hillock-bar').boundingBox()).toMatchObject({ x: 221, height: 24 });

    // One event a frame, from inside the page, so that no delay here is taken for a pause.
    const released = await page.evaluate(async () => {
      const types = ['pointerdown', 'pointermove', 'pointermove', 'pointermove', 'pointerup'];
      for (const [i, type] of types.entries()) {
        await new Promise(requestAnimationFrame);
        const finger = {
          bubbles: true,
          buttons: 1,
          pointerType: 'touch',
          clientX: 100,
          clientY: 220 - 45 * i,
        };
        document.querySelector('canvas').dispatchEvent(new PointerEvent(type, finger));
      }
      return offset();
    });
    expect(released).toBe(440 + 180);
    await page.waitForFunction((released) => offset() > released, released);
    expect(await happened(page)).toEqual([]);
  });

  test('a label that fits has the size that the page gives its text, wrapped or not', async () => {
    const page = await open({ visible: true });
    await page.addStyleTag({ content: '.big { padding: 4px; font: 20px/30px monospace }' });
    const [short, long] = await page.evaluate(() => {
      const fit = { className: 'big', width: 'fit', height: 'fit' };
      rows.splice(0, 5, { label: 'Hi', ...fit }, { label: 'one two three four five six', ...fit });
      draw();
      return [...document.querySelectorAll('.big')].map(
        ({ offsetWidth, offsetHeight, firstChild }) => ({
          spare: offsetWidth - firstChild.offsetWidth - 8,
          size: [offsetWidth, offsetHeight],
        }),
      );
    });
    expect([short.spare >= 0 && short.spare <= 2, short.size[1]]).toEqual([true, 38]);
    expect(long.size).toEqual([200, 68]);
  });

  describe('beside @hillock/input/dom', () => {
    const played = (page) => page.evaluate(() => readInputs(seats, 0)[0]);

    test.each(['before', 'after'])(
      'attached %s it, no key or click counts twice',
      async (order) => {
        const page = await openPage();
        if (order === 'after') await page.evaluate(() => startInput());
        await page.evaluate(() => start());
        if (order === 'before') await page.evaluate(() => startInput());

        await press(page, 'Space');
        await page.mouse.click(300, 100);
        expect(await played(page)).toMatchObject({ jump: true, shoot: true });
        await page.mouse.click(100, 90);
        await press(page, 'Space', 'Tab');
        expect(await played(page)).toMatchObject({ jump: false, shoot: false });
        expect(await happened(page)).toEqual(['play', 'play']);
        expect(await page.evaluate(() => [getFocus(ui), takePress(seats, 'scores')])).toEqual([
          'music',
          false,
        ]);
      },
    );

    test('with keys off, seats steer and each press counts once', async () => {
      const page = await open({ keys: false });
      await page.evaluate(() => startInput());
      await page.mouse.click(100, 90);
      await press(page, 'KeyS', 'Space');
      await page.evaluate(() => steerUi(ui, readMenus(seats, 0)[0], 0));
      expect(await happened(page)).toEqual(['play', 'music=true', 'music']);
    });

    test('a click on another control than the one that asked cancels a rebinding', async () => {
      const page = await open();
      await page.evaluate(() => startInput());
      await page.mouse.click(100, 90);
      await page.evaluate(() => startRebind(seats, 0, 'jump'));
      await page.mouse.click(100, 130);
      expect(await happened(page)).toEqual(['play', 'music=true', 'music']);
      expect(await page.evaluate(() => [getRebinding(seats, 0), seats.settings.keyboard])).toEqual([
        null,
        {},
      ]);
    });

    test('a key or click that is being rebound does not reach the menu', async () => {
      const page = await open();
      await page.evaluate(() => startInput() ?? setFocus(ui, 'play'));
      await page.evaluate(() => startRebind(seats, 0, 'use'));
      await press(page, 'Enter');
      await page.evaluate(() => startRebind(seats, 0, 'jump'));
      await page.mouse.click(100, 90);
      expect(await happened(page)).toEqual([]);
      const { keyboard } = await page.evaluate(() => seats.settings);
      expect(keyboard).toMatchObject({ use: ['Enter'], jump: ['Mouse0'] });
      await page.mouse.click(300, 100);
      expect((await played(page)).jump).toBe(true);
    });
  });
});
