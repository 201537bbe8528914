import { expect, test, vi } from "vitest";
import { driverFault, requireSoundDriver } from "./driver";

test.each([
  ["12.11.1", "20.19.0", "9", true, undefined],
  ["12.11.1", "20.19.0", "9", false, "notCompiled"],
  ["12.11.1", "22.22.0", "10", true, undefined],
  ["12.11.1", "22.22.0", "10", false, "oldDriver"],
  ["13.2.0", "22.14.0", "10", true, undefined],
  ["13.2.0", "24.19.0", "10", true, undefined],
  ["13.2.0", "24.19.0", "10", false, "notCompiled"],
])(
  "driver %s on Node.js %s (API %s), loading %s, has the fault %s",
  (driver, node, napi, loads, fault) => {
    expect(driverFault({ driver, node, napi }, () => loads)).toBe(fault);
  },
);

test.each([
  ["12.11.1", "24.19.0", "10", "oldDriver"],
  ["12.11.1", "24.21.0", "10", "oldDriver"],
  ["13.2.0", "20.20.0", "9", "oldNode"],
  ["13.2.0", "22.13.0", "9", "oldNode"],
])("driver %s would crash Node.js %s, and is refused unloaded", (driver, node, napi, fault) => {
  const loads = vi.fn(() => true);
  expect(driverFault({ driver, node, napi }, loads)).toBe(fault);
  expect(loads).not.toHaveBeenCalled();
});

test("the driver that the scripts install is accepted", () => {
  expect(() => requireSoundDriver(process.cwd())).not.toThrow();
});
