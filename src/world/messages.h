/// Every message on the bus. Facts are in the past tense; a request has exactly one consumer.
#pragma once

#include "world/messages/career.h"
#include "world/messages/harm.h"
#include "world/messages/minds.h"
#include "world/messages/movement.h"
#include "world/messages/orders.h"
#include "world/messages/shots.h"
#include "world/messages/things.h"
#include "world/messages/triggers.h"
#include "world/messages/waves.h"
