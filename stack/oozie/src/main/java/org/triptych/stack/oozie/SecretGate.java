package org.triptych.stack.oozie;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.MessageDigest;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.HandlerWrapper;
import org.triptych.stack.Secret;

/** Refuses requests without the secret, since Oozie runs any code for whoever reaches it. */
final class SecretGate extends HandlerWrapper {
  private final byte[] secret;

  SecretGate(String secret) {
    this.secret = secret.getBytes(UTF_8);
  }

  @Override
  public void handle(
      String target, Request base, HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    if (hasSecret(request) || isCallback(request)) {
      super.handle(target, base, request, response);
    } else {
      response.setStatus(HttpServletResponse.SC_FORBIDDEN);
      base.setHandled(true);
    }
  }

  private boolean hasSecret(HttpServletRequest request) {
    String offered = request.getHeader(Secret.HEADER);
    return offered != null && MessageDigest.isEqual(secret, offered.getBytes(UTF_8));
  }

  /** A GET only prompts a status check; a POST to the same address could carry data. */
  private static boolean isCallback(HttpServletRequest request) {
    return request.getMethod().equals("GET") && request.getRequestURI().equals("/oozie/callback");
  }
}
