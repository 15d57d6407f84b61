import { expect, test } from "vitest";
import { findAddresses } from "./addresses.ts";

const interfaces = {
  lo: [{ family: "IPv4", address: "127.0.0.1", internal: true }],
  docker0: [{ family: "IPv4", address: "198.51.100.1", internal: false }],
  en0: [
    { family: "IPv6", address: "fe80::1", internal: false },
    { family: "IPv4", address: "192.0.2.7", internal: false },
  ],
  en1: [{ family: "IPv4", address: "169.254.3.3", internal: false }],
};

test.each([
  ["127.0.0.1", "http://127.0.0.1:80", []],
  ["::1", "http://[::1]:80", []],
  ["192.0.2.7", "http://192.0.2.7:80", ["http://192.0.2.7:80"]],
  ["0.0.0.0", "http://127.0.0.1:80", ["http://192.0.2.7:80", "http://198.51.100.1:80"]],
])("a server on %s is at %s, and for colleagues at %j", (address, url, shared) => {
  expect(findAddresses(address, 80, interfaces)).toEqual({ url, shared });
});
