import type { WatsonxOptions } from "../../provider.js";

/** Where tokens come from: the cluster itself on Cloud Pak for Data, and otherwise IBM Cloud's IAM. */
export function tokenUrlFor(baseUrl: string, { tokenUrl, username }: WatsonxOptions = {}): string {
  if (tokenUrl) return tokenUrl;
  return username ? new URL("/icp4d-api/v1/authorize", baseUrl).href : "https://iam.cloud.ibm.com/identity/token";
}
