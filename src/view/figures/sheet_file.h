/// Letters a contact sheet and saves it, with no display.
#pragma once

#include <string>

#include "figures/contact_sheet.h"

namespace cinderpath {

/// Throws `InputError`.
void saveContactSheet(ContactSheet sheet, const std::string& fontFolder, const std::string& file);

}  // namespace cinderpath
