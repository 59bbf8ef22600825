import puppeteer, { type Browser, type LaunchOptions } from "puppeteer-core";
import which from "which";

/** Each browser's names on PATH, and settings that keep it from calling anywhere but the page under test. */
const BROWSERS: Record<string, { programs: string[]; options: LaunchOptions }> = {
  Chromium: {
    programs: ["chromium", "chromium-browser", "google-chrome"],
    options: {
      browser: "chrome",
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        // It does not start as root with its sandbox.
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    },
  },
  Firefox: {
    programs: ["firefox-esr", "firefox"],
    // Puppeteer's profile already turns off updates, telemetry and safe browsing.
    options: {
      browser: "firefox",
      extraPrefsFirefox: {
        "network.captive-portal-service.enabled": false,
        "network.connectivity-service.enabled": false,
        "network.dns.disablePrefetch": true,
        "network.prefetch-next": false,
        "network.trr.mode": 5,
        "dom.push.connection.enabled": false,
        "browser.region.network.url": "",
        "services.settings.server": "data:,#remote-settings-dummy/v1",
      },
    },
  },
};

export const browsers = Object.entries(BROWSERS).map(([name, { programs, options }]) => {
  const executablePath = programs
    .map((program) => which.sync(program, { nothrow: true }))
    .find(Boolean);
  return {
    name,
    isInstalled: executablePath !== undefined,
    launch(): Promise<Browser> {
      if (!executablePath) throw new Error(`None of ${programs.join(", ")} is on PATH.`);
      return puppeteer.launch({ ...options, executablePath, timeout: 100_000 });
    },
  };
});
