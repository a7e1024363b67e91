// The entry of the worker that compares a class's programs.

import { expose } from "comlink";
import { compareClass } from "../../../../classroom/likeness/compare-class";

expose(compareClass);
