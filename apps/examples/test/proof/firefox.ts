// Playwright drives only its own build of Firefox. The system's opens a page on a loopback server,
// and the page posts its result back.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

const QUIET = {
  'app.normandy.enabled': false,
  'app.update.auto': false,
  'app.update.disabledForTesting': true,
  'browser.aboutwelcome.enabled': false,
  'browser.newtabpage.enabled': false,
  'browser.preonboarding.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.blockedURIs.enabled': false,
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.safebrowsing.update.enabled': false,
  'browser.search.update': false,
  'browser.shell.checkDefaultBrowser': false,
  'browser.startup.homepage_override.mstone': 'ignore',
  'browser.topsites.contile.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.max_script_run_time': 0,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};

/** Gives the value of `expression` after `script`. `profile` is an empty folder. */
export async function runInFirefox({ path, profile, script, expression, timeout }) {
  const server = servePage(script, expression);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await writeFile(join(profile, 'user.js'), preferences(port));

  const page = `http://127.0.0.1:${port}/`;
  const firefox = spawn(path, ['--headless', '--no-remote', '--profile', profile, page], {
    // Without the last of these, a release build ignores `services.settings.server`.
    env: {
      ...process.env,
      HOME: profile,
      MOZ_CRASHREPORTER_DISABLE: '1',
      MOZ_REMOTE_SETTINGS_DEVTOOLS: '1',
    },
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout,
  });
  let log = '';
  firefox.stderr.on('data', (text) => {
    log += text;
  });
  const ended = once(firefox, 'exit').then(() => [{ error: `it ended with no result.\n${log}` }]);

  try {
    const [{ value, error }] = await Promise.race([once(server, 'result'), ended]);
    if (error) throw new Error(`Firefox: ${error}`);
    return value;
  } finally {
    server.close().closeAllConnections();
    firefox.kill();
    await ended;
  }
}

function servePage(script, expression) {
  const page = `<!doctype html><meta charset="utf-8"><script>
    const send = (result) => fetch('/result', { method: 'POST', body: JSON.stringify(result) });
    onerror = (message, _file, _line, _column, error) => send({ error: message + '\\n' + error?.stack });
  </script><script src="/proof.js"></script>`;
  const files = {
    '/': ['text/html', page],
    '/proof.js': ['text/javascript', `${script}\nsend({ value: ${expression} });`],
  };
  const server = createServer(async (request, response) => {
    const [type, body] = files[request.url] ?? [];
    if (request.url === '/result') server.emit('result', await json(request));
    response.writeHead(body ? 200 : 404, { 'content-type': type ?? 'text/plain' }).end(body);
  });
  return server;
}

/** Our server is also the proxy, and forwards nothing, so whatever `QUIET` misses stays here. */
export function quietPreferences(port) {
  return {
    ...QUIET,
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': port,
    'network.proxy.allow_bypass': false,
    'network.proxy.failover_direct': false,
  };
}

function preferences(port) {
  return Object.entries(quietPreferences(port))
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
    .join('');
}
