// For the commands that write a recipe set: import and init.
export { writeSet } from "../../write/set.js";
