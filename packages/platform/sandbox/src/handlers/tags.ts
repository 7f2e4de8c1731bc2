import { found } from "@codesec/mock";
import { deployment } from "../data/deployment.ts";
import type { Handler } from "./handler.ts";

export const getDeploymentTag: Handler<"getDeploymentTag"> = (store, { path: { repositoryTag } }) => {
  found(store.tagIds.get(repositoryTag), "tag", repositoryTag);
  return { deployment_id: Number(deployment.id), repository_tag: repositoryTag };
};

export const deleteDeploymentTag: Handler<"deleteDeploymentTag"> = (store, { path: { repositoryTag } }) => {
  found(store.tagIds.get(repositoryTag), "tag", repositoryTag);
  store.tagIds.delete(repositoryTag);
  for (const project of store.projects) {
    if (project.tags.includes(repositoryTag))
      project.tags = project.tags.filter((tag) => tag !== repositoryTag);
  }
  return {};
};
