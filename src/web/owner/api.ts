import {
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { createContext, use, useEffect } from "react";
import { type RequestError, request } from "../shell/request.ts";
import { recall, remember } from "../shell/storage.ts";

declare module "@tanstack/react-query" {
  interface Register {
    defaultError: RequestError;
  }
}

export const POLL_MS = 2000;

/** A first look at a large dataset takes seconds. After this long, the server has hung. */
const SLOWEST_REPLY_MS = 60_000;

export const TokenContext = createContext("");

export function readQuery<Reply>(path: string, token: string): Pick<UseQueryOptions<Reply>, "queryKey" | "queryFn"> {
  return {
    queryKey: [path],
    queryFn: ({ signal }) =>
      request({ method: "GET", path, token, signal: AbortSignal.any([signal, AbortSignal.timeout(SLOWEST_REPLY_MS)]) }),
  };
}

/** What a GET gives. The last reply stays while the server is away. */
export function useRead<Reply>(path: string, options?: Partial<UseQueryOptions<Reply>>): UseQueryResult<Reply> {
  return useQuery({ ...readQuery<Reply>(path, use(TokenContext)), ...options });
}

/** A `refetchInterval` that ends at a refusal, as a server shuts out whoever keeps sending a wrong token. */
export function untilRefused(
  milliseconds: number,
): (query: { state: { error: RequestError | null } }) => number | false {
  return ({ state: { error } }) => (error && !error.passing ? false : milliseconds);
}

/** A request that changes something. It is pending until all that is on show has been read again. */
export function useChange<Body = void, Reply = unknown>(
  method: string,
  path: string,
): UseMutationResult<Reply, RequestError, Body> {
  const token = use(TokenContext);
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body: Body) =>
      request<Reply>({ method, path, token, body, signal: AbortSignal.timeout(SLOWEST_REPLY_MS) }),
    onSuccess: () => client.invalidateQueries(),
  });
}

/** Once the server has shown the token to be the owner's, this browser keeps it, and the address loses it. */
export function useSignIn(isOwner: boolean): void {
  const token = use(TokenContext);
  useEffect(() => {
    if (!isOwner) return;
    remember("owner", token);
    // People share results by copying the address, which must not hand over the power to change every test.
    history.replaceState(null, "", location.pathname + location.search);
  }, [isOwner, token]);
}

/** A kept token that the server does not know, as when another folder is served on the same port, is dropped. */
export function useForgetToken(isUnknown: boolean): void {
  const token = use(TokenContext);
  useEffect(() => {
    if (isUnknown && recall("owner") === token) remember("owner", null);
  }, [isUnknown, token]);
}

export function signOut(): void {
  remember("owner", null);
  location.assign("/");
}
