import { caller, deployment } from "../data/deployment.ts";
import { now, toTimestamp } from "../data/time.ts";
import type { Handler } from "./handler.ts";

export const addDeploymentUser: Handler<"addDeploymentUser"> = ({ written }, { body }) => {
  written.addedUsers.push(body);
  return { deployment };
};

export const listAuthorizedResources: Handler<"listAuthorizedResources"> = () => {
  const { id, name, slug, sourceType, organizationId } = deployment;
  return {
    current: [
      { sourceId: Number(organizationId), name, sourceType, deploymentId: Number(id), scmName: slug },
    ],
    joinable: [],
    scm: [],
  };
};

export const listDeployments: Handler<"listDeployments"> = () => {
  const { id, slug, name } = deployment;
  return { deployments: [{ id: Number(id), slug, name }] };
};

export const getScmAppStatus: Handler<"getScmAppStatus"> = ({ projects }) => ({
  deploymentId: deployment.id,
  namespace: deployment.slug,
  installed: projects.some((project) => !project.local),
});

export const createReviewCommentContent: Handler<"createReviewCommentContent"> = ({ written }, { body }) => {
  const draft = body.reviewCommentProductContent;
  const productType = draft.productContent?.productType;
  const reviewCommentProductContent = {
    ...draft,
    id: String(written.reviewCommentContents.length + 1),
    productContent: {
      ...draft.productContent,
      productType: typeof productType === "string" ? productType : "PRODUCT_SAST",
    },
  };
  written.reviewCommentContents.push(reviewCommentProductContent);
  return { reviewCommentProductContent };
};

export const submitSurveyResponse: Handler<"submitSurveyResponse"> = ({ written }, { body }) => {
  const response = {
    id: written.surveyResponses.length + 1,
    surveyName: body.surveyName,
    data: body.data,
    userId: caller.id,
    submittedAt: toTimestamp(now()),
  };
  written.surveyResponses.push(response);
  return { response };
};
