"""PosiGrad-CAM, OAM and PAM."""
