// The test files of a worker share their modules, so a hook in one of those would run only once.
import { afterAll } from "vitest";
import { closeBrowser } from ".";

afterAll(closeBrowser);
