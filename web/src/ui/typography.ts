export { unbroken } from "../../../games/core/typography";
