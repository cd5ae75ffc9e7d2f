import { testFlows } from "./flows.js";

testFlows("webkit");
