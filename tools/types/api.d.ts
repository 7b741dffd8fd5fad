/** The API as the scripts see it: `@import {WarTable} from "tallydeck/api"`.
 *
 * Every schema is generated from the routes. This file adds how a call finds its route.
 */

import type { paths } from "../generated/api.js";

export type * from "../generated/api.js";

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** Sends a request. The method and the path decide what the body must be, and what comes back. */
export type Request<Below extends string = ""> = <
  Verb extends Method,
  Path extends string,
  const Sent extends BodyOf<Operation<Verb, `${Below}${Path}`>>,
>(
  method: Verb,
  path: Path,
  ...body: BodyArgument<Operation<Verb, `${Below}${Path}`>, Sent>
) => Promise<Reply<Verb, `${Below}${Path}`>>;

export type Reply<Verb extends Method, Path extends string> =
  Operation<Verb, Path> extends { responses: { 200: Json<infer Content> } } ? Content : never;

type Json<Content> = { content: { "application/json": Content } };

/** `never` if there is no such route. */
type Operation<Verb extends Method, Path extends string> = {
  [Route in keyof paths]: Fits<WithoutQuery<Path>, Route> extends true
    ? NonNullable<paths[Route][Lowercase<Verb>]>
    : never;
}[keyof paths];

type WithoutQuery<Path> = Path extends `${infer Before}?${string}` ? Before : Path;

/** Segment by segment. Only a route's `{parameter}` takes a segment that is not known until the
 * script runs, and it takes no other: `/api/wars/resume` is not the War called "resume". */
type Fits<Path, Route> = Route extends `${infer Wanted}/${infer RestOfRoute}`
  ? Path extends `${infer Given}/${infer RestOfPath}`
    ? Fits<Given, Wanted> extends true
      ? Fits<RestOfPath, RestOfRoute>
      : false
    : false
  : Route extends `{${string}}`
    ? "any id" extends Path
      ? true
      : false
    : [Path] extends [Route]
      ? true
      : false;

/** A route that describes no body can still be sent a file. */
type BodyOf<Called> = Called extends { requestBody?: Json<infer Content> }
  ? unknown extends Content
    ? Blob
    : NonNullable<Content>
  : never;

type BodyArgument<Called, Sent> = [Called] extends [never]
  ? [noSuchRoute: never]
  : Called extends { requestBody: unknown }
    ? [body: Exactly<Sent, BodyOf<Called>>]
    : [body?: Exactly<Sent, BodyOf<Called>>];

/** The server refuses a field that it does not know. TypeScript alone would notice one only in an
 * object that is written out in the call. */
type Exactly<Sent, Known> = Sent & Record<Exclude<keyof Sent, keyof Known>, never>;
