import { testFlows } from "./flows.js";

testFlows("firefox");
