export { unbroken } from "../../../common/typography";
