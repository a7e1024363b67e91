import { readAddress } from "../../../../web/src/pages/memory/address";

test.each([
  ["seed=7&dice=12ab", /cut/],
  [`dice=${"0".repeat(32)}`, /cut/],
  [`dice=${"1x".repeat(16)}`, /cut/],
  ["difficulty=medium", /easy, hard/],
  ["difficulty=easy&difficulty=hard", /twice/],
])("%s is refused with its cause", (query, cause) => {
  expect(readAddress(new URLSearchParams(query), "en")).toMatchObject({
    error: { message: expect.stringMatching(cause) },
  });
});
