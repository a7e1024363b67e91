import { expose } from "comlink";
import { draw } from "./dealer";

expose(draw);
